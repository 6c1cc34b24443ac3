<?xml version="1.0" encoding="UTF-8"?>
<beans xmlns="http://www.springframework.org/schema/beans"
       xmlns:lang="http://www.springframework.org/schema/lang"
       xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
       xsi:schemaLocation="http://www.springframework.org/schema/beans https://www.springframework.org/schema/beans/spring-beans.xsd
                           http://www.springframework.org/schema/lang https://www.springframework.org/schema/lang/spring-lang.xsd">

  <lang:std id="shipping"
            script-source="file:samples/spring-bean/shipping.nut"
            script-interfaces="SpringBean$Shipping"
            refresh-check-delay="5000"/>
</beans>
